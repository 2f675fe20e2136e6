#!/usr/bin/env node
import "@tightfit/cli";

import { handleJob } from "@tightfit/regression";
import workerpool from "workerpool";

workerpool.worker({ handleJob });

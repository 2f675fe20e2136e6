import { LocalSegmentReader } from "@tightfit/preprocessing/segments";
import workerpool from "workerpool";
import { openSegment } from "./parts/open-segment.js";

const reader = new LocalSegmentReader(openSegment);
workerpool.worker({ countRows: reader.countRows.bind(reader), summarize: reader.summarize.bind(reader) });

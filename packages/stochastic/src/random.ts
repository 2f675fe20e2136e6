// The entry "@tightfit/stochastic/random": the random streams, without the simulation modules.
export { randomStream, type RandomStream } from "@tightfit/core";

import * as fc from "fast-check";

// A fixed seed makes a failing property fail again.
fc.configureGlobal({ seed: 1986, numRuns: 200 });

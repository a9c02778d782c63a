#!/usr/bin/env node
import "./require-node.js";

await import("../build/server/main.js");

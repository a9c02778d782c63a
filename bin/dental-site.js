#!/usr/bin/env node
import "../build/server/main.js";

import { expect, test } from "vitest";
import { lowerStyles } from "./lower-styles";

test.each([
  ["@layer a,b;@layer b{p{top:0}}@layer a{.x{top:1px}}", "p:not(#_){top:0}.x{top:1px}"],
  ["p{height:calc(100dvh - 1px)}", "p{height:calc(100vh - 1px);height:calc(100dvh - 1px)}"],
  ["p{overflow-x:clip}", "p{overflow-x:hidden;overflow-x:clip}"],
  ['p:after{content:"+" / ""}', 'p:after{content:"+";content:"+" / ""}'],
  ["p{rotate:9deg;translate:0 -50%}", "@supports not (translate:0){p{transform:translate(0,-50%) rotate(9deg)}}"],
  ["html:has(b){top:0}", /^\[csstools-has-[\w-]+\].*html:has\(b\)/s],
])("%s gives %s", (css, lowered) => {
  expect(lowerStyles(css)).toMatch(lowered);
});

import tests from "../vitest.config.js";

export default {
  ...tests,
  test: { ...tests.test, include: ["bench/*.ts"], testTimeout: 900_000, disableConsoleIntercept: true },
};

export default { dialect: "sqlite", schema: "./src/store/schema.ts", out: "./migrations", casing: "snake_case" };

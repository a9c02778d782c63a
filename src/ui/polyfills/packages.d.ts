declare module "virtual:core-js";
declare module "form-request-submit-polyfill";
declare module "css-has-pseudo/browser" {
  export default function hasPseudo(document: Document): void;
}

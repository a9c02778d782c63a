// boot.ts runs this before the page's scripts, and only in a browser that lacks some of it.
import "virtual:core-js";
import "form-request-submit-polyfill";
import "formdata-submitter-polyfill";
import "./abort-signal";
import "./dialog";
import "./report-error";
import hasPseudo from "css-has-pseudo/browser";

hasPseudo(document);

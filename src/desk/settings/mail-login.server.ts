// A mail server and its login, to and from the form of SMTP_URL.
import { unescape as percentDecode } from "node:querystring";
import { needsTls } from "~/delivery/smtp";

export interface MailLogin {
  host: string;
  port: number;
  /** Empty for a server that asks for none. */
  user: string;
  password: string;
  /** The password may go unencrypted if the server offers nothing better. */
  allowsClear: boolean;
}

/** This port is encrypted from the start. Any other uses STARTTLS. */
const TLS_PORT = 465;
export const USUAL_PORT = 587;
export const GMAIL = { host: "smtp.gmail.com", port: TLS_PORT, allowsClear: false };

export function loginUrl({ host, port, user, password, allowsClear }: MailLogin): string {
  const login = user && `${encodeURIComponent(user)}:${encodeURIComponent(password)}@`;
  return `${port === TLS_PORT ? "smtps" : "smtp"}://${login}${host}:${port}${allowsClear ? "?requireTLS=false" : ""}`;
}

export function readLoginUrl(url: string): MailLogin {
  const { protocol, hostname, port, username, password } = new URL(url);
  return {
    host: hostname,
    port: Number(port) || (protocol === "smtps:" ? TLS_PORT : USUAL_PORT),
    user: percentDecode(username),
    password: percentDecode(password),
    allowsClear: username !== "" && !needsTls(url),
  };
}

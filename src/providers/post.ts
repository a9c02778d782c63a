const TIMEOUT_MS = 15_000;

export interface Failure {
  /** Trying again cannot help until someone changes a setting. */
  permanent?: boolean;
  retryAfterMs?: number;
  /** All of it was handed over and no answer came, so it may have arrived. */
  unanswered?: boolean;
  /** The trouble is with this message or its address, and others can still go. */
  isolated?: boolean;
  /** The addresses that have it, when only some do. */
  reached?: string[];
}

/** A message that a provider or mail server did not take. */
export class SendError extends Error {
  constructor(
    /** Such as "HTTP 403". Unlike the message, it never holds an address, so it may be logged. */
    readonly code: string,
    /** A sentence for the receptionist. */
    cause: string,
    /** The other side's own words, for whoever runs the site. */
    detail: string,
    readonly failure: Failure = {},
  ) {
    super(`${cause} (${[code, detail.replace(/\s+/g, " ").trim().slice(0, 300)].filter(Boolean).join(": ")})`);
  }
}

/** Anything else that sending throws is a fault of ours. */
export function toSendError(thrown: unknown): SendError {
  return thrown instanceof SendError ? thrown : new SendError("Fault", "The site could not send this.", String(thrown));
}

export interface Reply {
  response: Response;
  text: string;
}

/** Posts a form as multipart data and anything else as JSON. A browser names the referrer itself. */
export function post(url: string, body: FormData | object, referrer?: string): Promise<Reply> {
  const isForm = body instanceof FormData;
  return send(url, {
    headers: {
      Accept: "application/json",
      ...(referrer && { Referer: `${referrer}/` }),
      ...(isForm ? {} : { "Content-Type": "application/json" }),
    },
    body: isForm ? body : JSON.stringify(body),
    // The patient's copy may still be on its way when the thank-you page opens.
    keepalive: true,
  });
}

export async function send(url: string, options: RequestInit): Promise<Reply> {
  try {
    const response = await fetch(url, {
      ...options,
      method: "POST",
      // A followed redirect drops the body and then looks like success.
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { response, text: await response.text() };
  } catch (error) {
    const { name, message, cause } = error as Error & { cause?: Error & { code?: string } };
    // Connecting gives up sooner than TIMEOUT_MS, so a timeout too comes after the post has left.
    const unanswered = name === "TimeoutError" || cause?.code === "UND_ERR_SOCKET" || cause?.code === "ECONNRESET";
    const text = unanswered ? "The service did not say whether it took this." : "The service cannot be reached.";
    throw new SendError("No answer", text, cause?.message || message, { unanswered });
  }
}

export function refusal({ status, headers }: Response, reason: string): SendError {
  const temporary = status === 408 || status === 429 || status >= 500;
  const asked = headers.get("Retry-After") ?? "";
  const seconds = Number(asked) || Math.max(0, (Date.parse(asked) - Date.now()) / 1000) || (status === 429 ? 60 : 0);
  const cause = temporary ? "The service is busy or down." : "The service refused this. Check its settings and quota.";
  return new SendError(`HTTP ${status}`, cause, reason, { permanent: !temporary, retryAfterMs: seconds * 1000 });
}

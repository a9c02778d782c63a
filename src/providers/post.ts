const TIMEOUT_MS = 15_000;

/** A message that a provider or mail server did not take. */
export class SendError extends Error {
  constructor(
    /** Such as "HTTP 403". Unlike the message, it never holds an address, so it may be logged. */
    readonly code: string,
    reason: string,
    /** Trying again cannot help until someone changes a setting. */
    readonly permanent: boolean,
    readonly retryAfterMs: number = 0,
  ) {
    super(reason ? `${code}: ${reason.replace(/\s+/g, " ").trim().slice(0, 300)}` : code);
  }
}

export interface Reply {
  response: Response;
  text: string;
}

/** Posts a form as multipart data and anything else as JSON. */
export async function post(url: string, body: FormData | object): Promise<Reply> {
  const isForm = body instanceof FormData;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { Accept: "application/json", ...(isForm ? {} : { "Content-Type": "application/json" }) },
      body: isForm ? body : JSON.stringify(body),
      // A followed redirect drops the body and then looks like success.
      redirect: "error",
      // The patient's copy may still be on its way when the thank-you page opens.
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { response, text: await response.text() };
  } catch (error) {
    const { message, cause } = error as Error & { cause?: Error };
    throw new SendError("No answer", cause?.message || message, false);
  }
}

export function refusal({ status, headers }: Response, reason: string): SendError {
  const temporary = status === 408 || status === 429 || status >= 500;
  const seconds = Number(headers.get("Retry-After")) || (status === 429 ? 60 : 0);
  return new SendError(`HTTP ${status}`, reason, !temporary, seconds * 1000);
}

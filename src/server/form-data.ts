import express, { type Request, type RequestHandler } from "express";
import { LIMITS } from "~/domain/request";

const readBytes: RequestHandler = express.raw({ type: () => true, limit: LIMITS.postBytes, inflate: false });

function refusal(status: number, message: string): Error {
  return Object.assign(new Error(message), { status });
}

/** Reads a post's bytes. Express alone would wait for the whole of an oversized one before refusing it. */
export const readPost: RequestHandler = (request, response, next) => {
  if (Number(request.get("content-length")) > LIMITS.postBytes) next(refusal(413, "The post is too large"));
  else readBytes(request, response, next);
};

/** Call after readPost. Takes both of the encodings that browsers use. */
export async function formDataOf(request: Request): Promise<FormData> {
  try {
    return await new Response(request.body, {
      headers: { "content-type": request.get("content-type") ?? "" },
    }).formData();
  } catch {
    throw refusal(400, "The post is not a form");
  }
}

import express, { type Request, type RequestHandler } from "express";
import { LIMITS } from "~/domain/request";

/** Reads a post's bytes, and refuses with 413 as soon as there are too many. */
export const readPost: RequestHandler = express.raw({ type: () => true, limit: LIMITS.postBytes, inflate: false });

/** Call after readPost. Takes both of the encodings that browsers use. */
export async function formDataOf(request: Request): Promise<FormData> {
  try {
    return await new Response(request.body, {
      headers: { "content-type": request.get("content-type") ?? "" },
    }).formData();
  } catch {
    throw Object.assign(new Error("The post is not a form"), { status: 400 });
  }
}

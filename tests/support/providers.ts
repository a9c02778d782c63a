import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { listenOnLoopback } from "./loopback";

export const answer =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
export const hang = () => {};
export const dropConnection = (response) => response.destroy();

const CORS = new Map([
  ["Access-Control-Allow-Origin", "*"],
  ["Access-Control-Allow-Headers", "content-type"],
]);

/** Formspree and EmailJS on loopback. Each call takes the next of `script`, and succeeds when that is empty. */
export async function startProviders() {
  const calls = [];
  const script = [];
  const server = createServer(async (request, response) => {
    response.setHeaders(CORS);
    if (request.method === "OPTIONS") return response.end();

    const { url: path, headers } = request;
    const sent = new Response(await buffer(request), { headers: { "Content-Type": headers["content-type"] } });
    const isJson = headers["content-type"] === "application/json";
    const body = isJson ? await sent.json() : Object.fromEntries(await sent.formData());
    calls.push({ path, headers, body });
    const success = answer(200, path.startsWith("/f/") ? { ok: true, next: "/thanks" } : "OK");
    (script.shift() ?? success)(response);
  });
  const origin = await listenOnLoopback(server);

  return {
    calls,
    script,
    formspree: { origin, contactId: "contactform", bookingId: "bookingform" },
    emailJs: {
      origin,
      publicKey: "public-key",
      privateKey: "private-key",
      serviceId: "service",
      clinicTemplate: "to-clinic",
      patientTemplate: "to-patient",
    },
    /** The same, as a site's settings. */
    env: {
      FORMSPREE_ORIGIN: origin,
      FORMSPREE_CONTACT_ID: "contactform",
      FORMSPREE_BOOKING_ID: "bookingform",
      EMAILJS_ORIGIN: origin,
      EMAILJS_PUBLIC_KEY: "public-key",
      EMAILJS_PRIVATE_KEY: "private-key",
      EMAILJS_SERVICE_ID: "service",
      EMAILJS_CLINIC_TEMPLATE: "to-clinic",
      EMAILJS_PATIENT_TEMPLATE: "to-patient",
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { decrypt } from "http_ece";
import { onTestFinished } from "vitest";
import { listenOnLoopback } from "./loopback";

/** RFC 8292, with Apple's rules for the subject and the token's life. Gives the sender's key, or null. */
function signerOf(authorization, origin) {
  const [, head, body, signature, key] = /^vapid t=([^.]+)\.([^.]+)\.([^,]+), ?k=(.+)$/.exec(authorization) ?? [];
  if (!key) return null;
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) => part.toString("base64url"));
  const signer = {
    key: createPublicKey({ key: { kty: "EC", crv: "P-256", x, y }, format: "jwk" }),
    dsaEncoding: "ieee-p1363",
  };
  const { aud, exp, sub } = JSON.parse(Buffer.from(body, "base64url"));
  const lasts = exp - Date.now() / 1000;
  const isSigned = verify("sha256", Buffer.from(`${head}.${body}`), signer, Buffer.from(signature, "base64url"));
  return isSigned && aud === origin && lasts > 0 && lasts <= 86_400 && /^(mailto:[^\s<]+@|https:\/\/)/.test(sub)
    ? key
    : null;
}

/** A push service on loopback, with the browsers behind it. A device's `script` answers its next posts. */
export async function startPushService() {
  const devices = new Map();
  const server = createServer(async (request, response) => {
    const device = devices.get(request.url);
    const body = await buffer(request);
    device.posts += 1;
    const signer = signerOf(request.headers.authorization, origin);
    // A subscription is tied to one sender.
    device.sender ??= signer;
    if (!signer || signer !== device.sender) return response.writeHead(403).end('{"reason":"BadJwtToken"}');
    if (!request.headers.ttl || request.headers["content-encoding"] !== "aes128gcm")
      return response.writeHead(400).end();
    if (body.length > 3000) return response.writeHead(413).end();
    if (device.script.length > 0) return device.script.shift()(response);
    const text = decrypt(body, {
      version: "aes128gcm",
      privateKey: device.keys,
      authSecret: device.subscription.auth,
    });
    device.alerts.push(JSON.parse(text));
    response.writeHead(201, { location: `${origin}/message` }).end();
  });
  const origin = await listenOnLoopback(server);
  onTestFinished(() => server.close().closeAllConnections());

  function newDevice() {
    const path = `/push/${devices.size}`;
    const keys = createECDH("prime256v1");
    const subscription = {
      endpoint: origin + path,
      p256dh: keys.generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    };
    const device = {
      keys,
      subscription,
      alerts: [],
      script: [],
      posts: 0,
      titles: () => device.alerts.map(({ title }) => title),
    };
    devices.set(path, device);
    return device;
  }
  return { origin, newDevice };
}

import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/**
 * A real SMTP server on loopback. Set `refuse` to a function from a recipient to a reply code
 * to turn mail away, and `answer` to one that waits, throws a refusal or returns "drop" once a message is in.
 * `read` turns a message's bytes into what `mails` keeps, and other options go to the server.
 */
export async function startMailServer({ port = 0, read = simpleParser, ...options } = {}) {
  const inbox = { mails: [], refuse: () => null, hold: Promise.resolve(), arriving: 0, logins: [], answer: () => {} };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    ...options,
    onAuth({ username, password }, { secure }, done) {
      inbox.logins.push({ username, password, secure });
      done(password === "wrong" ? new Error("Bad login") : null, { user: username });
    },
    onRcptTo({ address }, _session, done) {
      const responseCode = inbox.refuse(address);
      done(responseCode && Object.assign(new Error(`Cannot take mail for ${address}`), { responseCode }));
    },
    async onData(stream, { envelope, id }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      inbox.arriving += 1;
      try {
        const mail = await read(stream);
        await inbox.hold;
        const answer = await inbox.answer(recipients);
        inbox.mails.push({ ...mail, recipients });
        if (answer === "drop") [...server.connections].find((one) => one.id === id).close();
        else done();
      } catch (error) {
        done(error);
      }
    },
  });
  // A client that is killed mid-message resets its connection.
  server.on("error", () => {});
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.server.address();
  return Object.assign(inbox, {
    port: address.port,
    url: `smtp://127.0.0.1:${address.port}`,
    to: (recipient) => inbox.mails.filter(({ recipients }) => recipients.includes(recipient)),
    stop: () => new Promise((resolve) => server.close(() => resolve())),
  });
}

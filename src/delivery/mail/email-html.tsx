// Mail programs drop style sheets and web fonts, so the site's look is repeated here in inline styles.
import type { CSSProperties, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { type Email, signature } from "./email";

const INK = "#12332b";
const SOFT = "#4a6058";
const SERIF = "Georgia, serif";
const cell = { padding: "10px 0", borderTop: "1px solid #e9decb", verticalAlign: "top" };
const button = { display: "inline-block", margin: "0 8px 10px 0", padding: "12px 22px", borderRadius: 999, color: INK };

const styles = {
  page: { margin: 0, padding: "24px 12px", background: "#fde8cf", color: INK, font: "16px/1.6 system-ui, sans-serif" },
  card: { maxWidth: 560, margin: "0 auto", background: "#fffbf4", borderRadius: 20, overflow: "hidden" },
  band: { padding: "18px 24px", background: "#1b5a49", color: "#fffbf4", font: `600 20px/1.4 ${SERIF}` },
  flag: { margin: "0 0 16px", padding: "10px 14px", borderRadius: 10, background: "#fff3f0", color: "#b3261e" },
  heading: { margin: "0 0 14px", font: `600 27px/1.3 ${SERIF}`, overflowWrap: "anywhere" },
  table: { width: "100%", margin: "20px 0", borderCollapse: "collapse" },
  label: { ...cell, width: "32%", paddingRight: 12, color: SOFT, fontWeight: 400, textAlign: "left" },
  value: { ...cell, fontWeight: 600, whiteSpace: "pre-wrap", wordBreak: "break-word" },
  mainLink: { ...button, border: "1px solid #f78c1e", background: "#f78c1e", fontWeight: 600, textDecoration: "none" },
  link: { ...button, border: "1px solid #788a82", fontWeight: 600, textDecoration: "none" },
  note: { margin: "10px 0 0", color: SOFT, fontSize: 14 },
  signature: { margin: "16px 0 0", color: SOFT, fontSize: 14, textAlign: "center" },
} satisfies Record<string, CSSProperties>;

function Card({ clinic, flag, heading, paragraphs, lines, links, notes }: Email): ReactNode {
  return (
    <div style={styles.card}>
      <div style={styles.band}>{clinic.name}</div>
      <div style={{ padding: 24 }}>
        {flag && (
          <p style={styles.flag}>
            <strong>{flag}</strong>
          </p>
        )}
        <h1 style={styles.heading}>{heading}</h1>
        {paragraphs.map((paragraph) => (
          <p key={paragraph} style={{ margin: "0 0 8px" }}>
            {paragraph}
          </p>
        ))}
        <table style={styles.table}>
          <tbody>
            {lines.map(([label, value]) => (
              <tr key={label}>
                <th scope="row" style={styles.label}>
                  {label}
                </th>
                <td style={styles.value}>{value}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {links.map(({ label, href }, index) => (
          <a key={href} href={href} style={index === 0 ? styles.mainLink : styles.link}>
            {label}
          </a>
        ))}
        {notes.map((note) => (
          <p key={note} style={styles.note}>
            {note}
          </p>
        ))}
      </div>
    </div>
  );
}

export function emailHtml(mail: Email): string {
  return `<!DOCTYPE html>${renderToStaticMarkup(
    <html lang={mail.language}>
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{mail.subject}</title>
      </head>
      <body style={{ margin: 0 }}>
        <div style={styles.page}>
          <Card {...mail} />
          <p style={styles.signature}>{signature(mail.clinic)}</p>
        </div>
      </body>
    </html>,
  )}`;
}

// The rich-text control in a form of its own, for tests/rich-text.test.ts.
import { lazy, StrictMode, Suspense, useState } from "react";
import { createRoot } from "react-dom/client";

const RichText = lazy(() => import("~/desk/editor/rich-text/rich-text"));

const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="150"><rect width="300" height="150" fill="tan"/></svg>`;

function Form() {
  const [value, setValue] = useState(new URLSearchParams(location.search).get("value") ?? "");
  const [changes, setChanges] = useState(0);
  return (
    <main className="wrap pt-5 pb-12">
      <form action="/sent" className="mx-auto max-w-3xl" data-markdown={value} data-changes={changes}>
        <h1 className="mb-5">Article</h1>
        <Suspense>
          <RichText
            id="body"
            label="Text"
            lang="en"
            invalid={changes > 0 && !value}
            value={value}
            onChange={(markdown) => {
              setValue(markdown);
              setChanges((count) => count + 1);
            }}
            pages={[{ value: "/fees", label: "Fees" }]}
            facts={[
              { value: "{clinic.phone}", label: "Phone number" },
              { value: "{clinic.name}", label: "Clinic's name" },
            ]}
            pickPicture={async () => ({ name: "photos/front door.jpg", alt: "Our [new] door" })}
            pictureUrl={() => `data:image/svg+xml,${encodeURIComponent(PICTURE)}`}
          />
        </Suspense>
        <button type="submit" className="button mt-5">
          Save
        </button>
      </form>
    </main>
  );
}

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <StrictMode>
    <Form />
  </StrictMode>,
);

import { type ReactNode, useState } from "react";
import { mergePath, patientPath } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { Heading } from "~/desk/shell/parts";
import { withQuery } from "~/domain/paths";
import { FieldContext, TextField } from "~/ui/field";
import { type PatientLine, PatientList, Section } from "./parts";

interface Props {
  id: number;
  name: string;
  search: string;
  /** The likely duplicates, until something is searched for. */
  found: PatientLine[];
}

export default function DuplicatesPage(served: Props): ReactNode {
  const { id, name } = served;
  const [typed, setTyped] = useState(served.search);
  const [{ search, found }] = useLive(withQuery(patientPath(id, "duplicates"), { search: typed }), served);
  return (
    <div className="wrap-anywhere max-w-measure">
      <Heading
        title="Find a duplicate"
        intro={`Choose the other entry for ${name}. You see both before anything changes.`}
      />
      {/* Without scripts it is posted, which keeps the name out of the address. */}
      <form
        method="post"
        action={patientPath(id, "search")}
        onSubmit={(event) => event.preventDefault()}
        className="mb-7"
      >
        <FieldContext value={{ values: { search: [served.search] }, errors: {} }}>
          <TextField
            name="search"
            type="search"
            label="Name or phone number"
            autoComplete="off"
            onChange={({ target }) => setTyped(target.value.trim())}
          />
        </FieldContext>
        <noscript>
          <button type="submit" className="button button-small mt-3">
            Search
          </button>
        </noscript>
      </form>
      <Section title={search ? "Patients found" : "May be the same person"}>
        <PatientList patients={found} hrefOf={(other) => mergePath(id, other)} action="Compare" />
        <p role="status" className="text-label text-soft">
          {found.length === 0 &&
            (search ? "No other patient matches." : "Nobody looks alike. Search for another spelling or number.")}
        </p>
      </Section>
      <a href={patientPath(id)} className="link tap mt-4 text-label">
        Back to the patient
      </a>
    </div>
  );
}

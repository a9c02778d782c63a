import type { ReactNode } from "react";
import { useLayout } from "./layout";

export function Logo(): ReactNode {
  const { clinic, logo } = useLayout();
  return (
    <span className="heading flex items-center gap-2 text-h4">
      <img
        src={logo}
        alt=""
        // A drawing is a whole document to build, which can wait a frame for the words.
        loading="lazy"
        fetchPriority="low"
        width={40}
        height={40}
        className="-mt-1.5 size-10 flex-none object-contain"
      />
      {clinic.name}
    </span>
  );
}

import type { ReactNode } from "react";
import { useFrame } from "./frame";

export function Logo(): ReactNode {
  const { clinic } = useFrame();
  return (
    <span className="heading flex items-center gap-2 text-h4">
      <svg viewBox="0 0 64 64" aria-hidden="true" className="-mt-1.5 size-10 flex-none">
        <circle cx="32" cy="37" r="26" fill="#f78c1e" />
        <path d="M32 13C32 4 40-1 52 1 50 10 42 15 32 13" fill="#3b8a69" />
        <path
          d="M32 26c-3 0-4-2-8-2-5 0-7 4-7 8 0 5 3 7 4 12 .6 4 2 8 4.5 8 4 0 2-10 6.5-10s2.5 10 6.5 10c2.5 0 3.9-4 4.5-8 1-5 4-7 4-12 0-4-2-8-7-8-4 0-5 2-8 2"
          fill="#fff"
        />
      </svg>
      {clinic.name}
    </span>
  );
}

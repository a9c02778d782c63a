import type { ReactNode } from "react";
import type { Picture } from "~/domain/clinic";

interface Props {
  picture: Picture | null;
  /** Empty for a picture that only repeats the words beside it. */
  alt: string;
  /** Give a width and an aspect ratio: a photo of any shape is cropped to fit. */
  className: string;
  /** How wide it is shown, so that a phone fetches a small photo. */
  sizes?: string;
  /** The picture on the page's first screen. */
  lead?: boolean;
}

/** The arch cuts a picture's top corners, so one whose focal point is up there gets a plain frame. */
export function frameOf(picture: Picture | null): string {
  return Number.parseFloat(picture?.focus?.split(" ")[1] ?? "") < 35 ? "rounded-t-card" : "arch";
}

export function Image({
  picture,
  alt,
  className,
  sizes = "(min-width: 64rem) 40rem, 100vw",
  lead = false,
}: Props): ReactNode {
  if (!picture) return <div className={`picture ${className}`} />;
  return (
    <img
      src={picture.src}
      srcSet={picture.srcSet ?? undefined}
      sizes={picture.srcSet ? sizes : undefined}
      width={picture.width}
      height={picture.height}
      alt={alt}
      style={picture.focus ? { objectPosition: picture.focus } : undefined}
      loading={lead || picture.src.startsWith("data:") ? undefined : "lazy"}
      // Low for an inlined drawing, or React would repeat all of it in a preload link.
      fetchPriority={lead && picture.kind === "photo" ? "high" : "low"}
      className={`picture ${className}`}
    />
  );
}

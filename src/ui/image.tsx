import type { ReactNode } from "react";
import { preload } from "react-dom";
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
  /** A lead photo's frame on a phone, at two pixels to each of CSS's. A copy of that size goes inside the page. */
  phoneSize?: [width: number, height: number];
}

const PHONE = "(max-width: 30rem)";

/** The arch cuts a picture's top corners, so one whose focal point is up there gets a plain frame. */
export function frameOf(picture: Picture | null): string {
  return Number.parseFloat(picture?.focus?.split(" ")[1] ?? "") < 35 ? "rounded-t-card" : "arch";
}

function PhoneSource({ picture, frame, sizes }: { picture: Picture; frame: number[]; sizes: string }): ReactNode {
  const { src, srcSet, focus = "" } = picture;
  if (!srcSet) return null;
  // A wider screen can ask for its file before the phone's copy has gone by.
  if (import.meta.env.SSR)
    preload(src, {
      as: "image",
      media: `not all and ${PHONE}`,
      imageSrcSet: srcSet,
      imageSizes: sizes,
      fetchPriority: "high",
    });
  // withLeadPhoto() replaces the last two attributes, and hydration leaves them as they were served.
  return (
    <source
      hidden
      suppressHydrationWarning
      media={PHONE}
      sizes={sizes}
      srcSet={srcSet}
      data-phone-copy={[src, ...frame, focus].join(" ")}
    />
  );
}

export function Image({
  picture,
  alt,
  className,
  sizes = "(min-width: 64rem) 40rem, 100vw",
  lead = false,
  phoneSize,
}: Props): ReactNode {
  if (!picture) return <div className={`picture ${className}`} />;
  const frame = lead && phoneSize;
  const image = (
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
      className={`picture ${frame ? "size-full" : className}`}
    />
  );
  if (!frame) return image;
  // This element holds the place while a slow network brings the picture's own bytes.
  return (
    <picture className={`block overflow-hidden ${className}`}>
      <PhoneSource picture={picture} frame={frame} sizes={sizes} />
      {image}
    </picture>
  );
}

/** The sample's treatments, each with the options in booking.yaml that go when it does, also by being deleted. */
export const SAMPLE_SERVICES: Record<string, string[]> = {
  "cosmetic-dentistry": ["bonding"],
  "crowns-bridges": ["crown-or-bridge", "inlay-or-onlay"],
  "dental-implants": ["dental-implant", "bone-graft", "implants"],
  "dental-veneers": ["veneers"],
  "full-mouth-implants": ["full-mouth-implants", "bone-graft", "implants"],
  "general-dentistry": [],
  "gum-cleaning": ["gum-treatment", "scaling"],
  invisalign: ["clear-aligners"],
  "laser-dentistry": ["laser"],
  orthodontics: ["metal-braces", "ceramic-braces", "retainers", "braces"],
  "painless-rct": ["root-canal", "rootcanal"],
  "pediatric-dentistry": ["child-checkup", "child-filling", "space-maintainer"],
  "single-day-rct": ["single-day-root-canal", "rootcanal"],
  "smile-makeover": ["smile-makeover"],
  "teeth-cleaning": ["teeth-cleaning", "scaling"],
  "tmj-tmd": ["jaw-pain", "night-guard"],
  "tooth-whitening": ["teeth-whitening", "whitening"],
  "wisdom-tooth-removal": ["wisdom-tooth"],
};

/** The fees that the sample's articles quote. */
export const SAMPLE_FEES: string[] = ["root-canal-front", "root-canal-back", "root-canal-and-crown"];

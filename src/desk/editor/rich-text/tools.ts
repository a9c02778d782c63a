// The toolbar's buttons, in order.
import {
  GridTableIcon,
  Heading01Icon,
  Heading02Icon,
  Image01Icon,
  LeftToRightListBulletIcon,
  LeftToRightListNumberIcon,
  Link02Icon,
  QuoteDownIcon,
  Redo02Icon,
  Tag01Icon,
  TextBoldIcon,
  TextItalicIcon,
  TextStrikethroughIcon,
  Undo02Icon,
} from "@hugeicons/core-free-icons";
import type { ChainedCommands, Editor } from "@tiptap/core";
import type { IconShape } from "~/ui/icon";

export type PanelName = "link" | "picture" | "table" | "fact";

export interface Tool {
  label: string;
  icon: IconShape;
  /** A table's cell holds one line, so has no use for it. */
  makesBlock?: boolean;
  isActive?(editor: Editor): boolean;
  /** A command, or the panel that asks for more. */
  action: PanelName | ((chain: ChainedCommands) => ChainedCommands);
}

function within(name: string, attributes?: object): Tool["isActive"] {
  return (editor) => editor.isActive(name, attributes);
}

export const TOOLS: Tool[] = [
  {
    label: "Heading",
    icon: Heading01Icon,
    makesBlock: true,
    isActive: within("heading", { level: 2 }),
    action: (chain) => chain.toggleHeading({ level: 2 }),
  },
  {
    label: "Subhead",
    icon: Heading02Icon,
    makesBlock: true,
    isActive: within("heading", { level: 3 }),
    action: (chain) => chain.toggleHeading({ level: 3 }),
  },
  { label: "Bold", icon: TextBoldIcon, isActive: within("bold"), action: (chain) => chain.toggleBold() },
  { label: "Italic", icon: TextItalicIcon, isActive: within("italic"), action: (chain) => chain.toggleItalic() },
  {
    label: "Bullets",
    icon: LeftToRightListBulletIcon,
    makesBlock: true,
    isActive: within("bulletList"),
    action: (chain) => chain.toggleBulletList(),
  },
  {
    label: "Numbers",
    icon: LeftToRightListNumberIcon,
    makesBlock: true,
    isActive: within("orderedList"),
    action: (chain) => chain.toggleOrderedList(),
  },
  {
    label: "Quote",
    icon: QuoteDownIcon,
    makesBlock: true,
    isActive: within("blockquote"),
    action: (chain) => chain.toggleBlockquote(),
  },
  // A paste can bring this in, so there has to be a way to take it off.
  { label: "Strike", icon: TextStrikethroughIcon, isActive: within("strike"), action: (chain) => chain.toggleStrike() },
  { label: "Link", icon: Link02Icon, isActive: within("link"), action: "link" },
  { label: "Picture", icon: Image01Icon, isActive: within("picture"), action: "picture" },
  { label: "Table", icon: GridTableIcon, isActive: within("table"), action: "table" },
  { label: "Fact", icon: Tag01Icon, action: "fact" },
  { label: "Undo", icon: Undo02Icon, action: (chain) => chain.undo() },
  { label: "Redo", icon: Redo02Icon, action: (chain) => chain.redo() },
];

export function isAvailable({ action, makesBlock }: Tool, editor: Editor): boolean {
  if (makesBlock) return !editor.isActive("table");
  return typeof action === "string" || action(editor.can().chain()).run();
}

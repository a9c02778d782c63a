import { Component, type ReactNode } from "react";
import { fillControls, readControls } from "./form-controls";

const MOST_REBUILDS = 20;

/**
 * A password manager or a translator alters the page, and React then throws its elements away, while hydrating or
 * later. This builds the page again and copies what was typed from the discarded forms, which still hold it.
 */
export class KeepTyping extends Component<{ children: ReactNode }, { failure: unknown }> {
  override state = { failure: null };
  private forms: HTMLFormElement[] = [];
  private focused = "";
  private rebuilds = 0;

  static getDerivedStateFromError(failure: unknown): { failure: unknown } {
    return { failure };
  }

  private readonly noteForms = (): void => {
    this.forms = [...document.forms];
    this.focused = document.activeElement?.id ?? "";
  };

  private restore(): void {
    for (const [index, old] of this.forms.entries()) {
      const form = document.forms[index];
      if (old.isConnected || !form || form.action !== old.action) continue;
      fillControls(form, readControls(old));
      if (old.closest("details")?.open) form.closest("details")?.setAttribute("open", "");
      if (this.focused) document.getElementById(this.focused)?.focus();
    }
    this.noteForms();
  }

  override componentDidMount(): void {
    this.restore();
    addEventListener("input", this.noteForms, true);
  }

  override componentDidUpdate(): void {
    this.restore();
  }

  override componentWillUnmount(): void {
    removeEventListener("input", this.noteForms, true);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure && ++this.rebuilds > MOST_REBUILDS) throw failure;
    if (!failure && !import.meta.env.SSR) this.noteForms();
    return this.props.children;
  }
}

import { useSyncExternalStore } from "react";

export interface Toast {
  id: number;
  title: string;
  description?: string;
  tone: "good" | "bad";
  /** In milliseconds. */
  duration: number;
}

const MOST_TOASTS = 5;
const NONE: Toast[] = [];
const listeners = new Set<() => void>();
let toasts: Toast[] = NONE;
let lastId = 0;

function publish(next: Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function showToast(toast: Pick<Toast, "title"> & Partial<Omit<Toast, "id">>): void {
  lastId += 1;
  const newest: Toast = { ...toast, id: lastId, tone: toast.tone ?? "good", duration: toast.duration ?? 5000 };
  publish([newest, ...toasts].slice(0, MOST_TOASTS));
}

export function removeToast(id: number): void {
  publish(toasts.filter((toast) => toast.id !== id));
}

export function clearToasts(): void {
  publish(NONE);
}

export function useToasts(): Toast[] {
  return useSyncExternalStore(
    subscribe,
    () => toasts,
    () => NONE,
  );
}

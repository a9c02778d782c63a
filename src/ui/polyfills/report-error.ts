// Thrown from a task of its own, an error reaches the console and stops nothing else.
window.reportError ??= (error: unknown): void => {
  setTimeout(() => {
    throw error;
  });
};

export {};

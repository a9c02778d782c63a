/** 25,000 and 1,00,000. Not through Intl, which a phone may have with other locale data than the server. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{2})*\d{3}$)/g, ",");
}

export function rupees(amount: number): string {
  return `₹${grouped(amount)}`;
}

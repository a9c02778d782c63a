/** How a set of requests fared. */
export interface Tally {
  requests: number;
  /** Those that were answered, or are late. One that is still in time counts neither way. */
  owed: number;
  inTime: number;
  /** Given a visit, even if that was cancelled later. */
  booked: number;
  attended: number;
}

export function sumOf(tallies: Tally[]): Tally {
  const total = (name: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[name], 0);
  return {
    requests: total("requests"),
    owed: total("owed"),
    inTime: total("inTime"),
    booked: total("booked"),
    attended: total("attended"),
  };
}

export const deskPaths = {
  inbox: "/desk",
  signIn: "/desk/sign-in",
  signOut: "/desk/sign-out",
  password: "/desk/password",
  setUp: "/desk/set-up",
  waiting: "/desk/waiting",
  notice: "/desk/notice",
  bursts: "/desk/bursts",
  booked: "/desk/booked",
  family: "/desk/family",
  newBooking: "/desk/new",
  day: "/desk/day",
  reminders: "/desk/reminders",
  closures: "/desk/closures",
  reopen: "/desk/closures/reopen",
  problems: "/desk/problems",
  erase: "/desk/erase",
  spreadsheet: "/desk/requests.csv",
} as const;

export function requestPath(id: string): string {
  return `/desk/requests/${id}`;
}

export function detailsPath(id: string): string {
  return `${requestPath(id)}/details`;
}

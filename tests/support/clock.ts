export const india = (time) => Date.parse(`${time}+05:30`);

/** Monday, before the clinic opens. A running site starts here, and the dates in its tests are counted from here. */
export const MORNING = india("2027-03-01T09:00");

/** The same Monday, with the clinic open. */
export const NOON = india("2027-03-01T12:00");

/** The server's `pacing.py` allows these times. A line gets its share of whatever it allows. */
export const PACE = { dawn: 1600, hunch: 2600, line: 3400, longLine: 4600, count: 3400 };

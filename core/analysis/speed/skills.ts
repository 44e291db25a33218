/** The lessons on speed, in the order in which they are taught. */
export const SKILLS = ["chording", "flagging", "no-flags", "glance"] as const;
export type Skill = (typeof SKILLS)[number];

export const isSkill = (value: unknown): value is Skill => SKILLS.includes(value as Skill);

/** A timed drill is this many boards, each without a slip. */
export const BOARDS_A_RUN = 5;

import { Link } from "../../link/link.ts";
import type { Lesson } from "./lesson.ts";

/** Scenes are numbered from 1. */
export const sceneLink = (lesson: Lesson, number: number): Link =>
  new Link("lessons", { lesson: lesson.id, scene: String(number) });

export const listLink = (marked?: Lesson): Link => new Link("lessons", { marked: marked?.id });

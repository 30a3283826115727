import type { Project } from './project.ts';

export const withRealGroups = (project: Project): Project => project;

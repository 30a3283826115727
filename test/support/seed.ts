import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1997), numRuns: Number(process.env.RUNS ?? 60) });

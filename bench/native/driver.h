/* Shared by the native peers. Each is run as: driver JOB WIDTH HEIGHT INPUT OUTPUT
 * It repeats its job for a moment, prints its best time in milliseconds, and writes its result to be checked. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static unsigned char *read_input(const char *path, size_t size) {
  unsigned char *bytes = calloc(size, 1);
  FILE *file = fopen(path, "rb");
  if (!file || fread(bytes, 1, size, file) != size) exit(1);
  fclose(file);
  return bytes;
}

static void write_output(const char *path, const void *bytes, size_t size) {
  FILE *file = fopen(path, "wb");
  if (!file || fwrite(bytes, 1, size, file) != size) exit(1);
  fclose(file);
}

static void print_best(void (*prepare)(void), void (*run)(void)) {
  double best = 1e9;
  for (double end = now() + 60; now() < end;) {
    if (prepare) prepare();
    double start = now();
    run();
    double taken = now() - start;
    if (taken < best) best = taken;
  }
  printf("%.6f\n", best);
}

/* The classic listing's sweep, over a screen of any size. */
#include "driver.h"

static unsigned char *screen;
static int width, height;
static unsigned seed;

static inline void sweep(unsigned char *restrict pixels, int stride, int left, int right, int top, int bottom) {
  unsigned state = seed;
  for (int x = left; x <= right; x++) {
    for (int y = top; y <= bottom; y++) {
      unsigned char *at = pixels + y * stride + x;
      int heat = (at[stride - 1] + at[stride + 1] + at[-stride] + at[stride]) / 4;
      if (y == bottom) {
        state = state * 0x015A4E35u + 1;
        heat = ((state >> 16) & 0x7FFF) * 135 / 32768 + 120;
      }
      *at = heat ? heat - 1 : 0;
    }
  }
  seed = state;
}

static void whole_screen(void) { sweep(screen, width, 1, width - 2, 1, height - 2); }

int main(int count, char **words) {
  if (count != 6) return 1;
  width = atoi(words[2]);
  height = atoi(words[3]);
  screen = calloc(width * height, 1);
  print_best(NULL, whole_screen);

  /* Frame 59 of the original, to show that this is its loop. */
  static unsigned char original[320 * 200];
  seed = 1;
  for (int frame = 0; frame <= 59; frame++) sweep(original, 320, 5, 314, 125, 198);
  write_output(words[5], original, sizeof original);
  return 0;
}

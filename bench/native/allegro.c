/* Allegro 4's table blend (input: table, screen, plane) and its table builder (input: an 8-bit palette). */
#include <allegro.h>
#include <errno.h>
#include "driver.h"

static COLOR_MAP table;
static PALETTE colors;
static BITMAP *canvas, *plane;
static unsigned char *art;
static int size;

static void reset(void) { memcpy(canvas->line[0], art, size); }
static void blend(void) { draw_trans_sprite(canvas, plane, 0, 0); }
static void build(void) { create_trans_table(&table, colors, 168, 168, 168, NULL); }

int main(int count, char **words) {
  if (count != 6 || install_allegro(SYSTEM_NONE, &errno, atexit)) return 1;
  if (strcmp(words[1], "table") == 0) {
    unsigned char *rgb = read_input(words[4], 768);
    for (int i = 0; i < 256; i++) colors[i] = (RGB){rgb[i * 3] >> 2, rgb[i * 3 + 1] >> 2, rgb[i * 3 + 2] >> 2, 0};
    print_best(NULL, build);
    write_output(words[5], table.data, 65536);
    return 0;
  }
  int width = atoi(words[2]), height = atoi(words[3]);
  size = width * height;
  unsigned char *input = read_input(words[4], 65536 + 2 * size);
  memcpy(table.data, input, 65536);
  color_map = &table;
  art = input + 65536;
  canvas = create_bitmap_ex(8, width, height);
  plane = create_bitmap_ex(8, width, height);
  memcpy(plane->line[0], art + size, size);
  print_best(reset, blend);
  write_output(words[5], canvas->line[0], size);
  return 0;
}

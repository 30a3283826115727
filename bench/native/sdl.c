/* SDL2's blit from indices to RGBA (input: 256 RGBA colors, then the pixels). */
#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>
#include "driver.h"

static SDL_Surface *indexed, *colors;

static void blit(void) { SDL_BlitSurface(indexed, NULL, colors, NULL); }

int main(int count, char **words) {
  if (count != 6) return 1;
  int width = atoi(words[2]), height = atoi(words[3]);
  unsigned char *input = read_input(words[4], 1024 + width * height);
  indexed = SDL_CreateRGBSurfaceWithFormatFrom(input + 1024, width, height, 8, width, SDL_PIXELFORMAT_INDEX8);
  SDL_SetPaletteColors(indexed->format->palette, (SDL_Color *)input, 0, 256);
  SDL_SetSurfaceBlendMode(indexed, SDL_BLENDMODE_NONE);
  colors = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
  print_best(NULL, blit);
  write_output(words[5], colors->pixels, (size_t)width * height * 4);
  return 0;
}

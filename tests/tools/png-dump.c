// png-dump FILE: prints "WIDTH HEIGHT", a newline, and the picture's RGBA bytes.
#include <SDL_image.h>
#include <stdio.h>

int main(int argc, char **argv) {
    SDL_Surface *loaded = argc == 2 ? IMG_Load(argv[1]) : NULL;
    SDL_Surface *picture =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    if (!picture) {
        fprintf(stderr, "png-dump: %s\n", SDL_GetError());
        return 1;
    }
    printf("%d %d\n", picture->w, picture->h);
    fwrite(picture->pixels, (size_t)picture->pitch, (size_t)picture->h, stdout);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(loaded);
    return 0;
}

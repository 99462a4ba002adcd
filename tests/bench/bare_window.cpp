// The baseline for launch time: a window with one line of text in the font given.

#include <SDL.h>
#include <SDL_ttf.h>

int main(int argc, char** argv) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (argc != 2 || SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0) return 1;
    SDL_Renderer* renderer = SDL_CreateRenderer(SDL_CreateWindow("Bare", 0, 0, 1280, 720, 0), -1, 0);
    SDL_Surface* text =
        TTF_RenderUTF8_Blended(TTF_OpenFont(argv[1], 16), "One line of text", {255, 255, 255, 255});
    if (renderer == nullptr || text == nullptr) return 1;

    SDL_SetRenderDrawColor(renderer, 20, 20, 30, 255);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, SDL_CreateTextureFromSurface(renderer, text), nullptr, &text->clip_rect);
    SDL_RenderPresent(renderer);
    for (SDL_Event event{}; event.type != SDL_QUIT;) SDL_WaitEvent(&event);
    SDL_Quit();
    return 0;
}

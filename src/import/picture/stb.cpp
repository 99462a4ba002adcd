// The picture decoder's own code, with only the formats that Clew reads.

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#ifndef CLEW_TURBOJPEG
#define STBI_ONLY_JPEG
#endif
#define STBI_ONLY_PNG
#include <stb/stb_image.h>

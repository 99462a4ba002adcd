add_library(clew_generators STATIC
    aims.cpp
    generate.cpp
    lattice.cpp
    locks.cpp
    placement.cpp
    puzzles.cpp
    recipe.cpp
    terrain.cpp
    trees.cpp
)
target_link_libraries(clew_generators PUBLIC clew_maze)

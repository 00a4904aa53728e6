# The siege without its main.c, for the example, the command and the tests.

add_library(skirmish_siege STATIC actions.c castle.c siege.c story.c)
skirmish_configure(skirmish_siege)
target_include_directories(skirmish_siege PUBLIC ..)
target_link_libraries(skirmish_siege PUBLIC skirmish::skirmish)

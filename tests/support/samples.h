/* Mazes, simulations and scenes for tests to work on. None of these can fail. */

#pragma once

#include "core/bounce/bounce.h"
#include "core/scene/scene.h"

/* A floor for a ball at "1,1,right-down", which bounces at (4, 4) in frame 3 and escapes through
 * the top in frame 8. */
#define CAROM_SAMPLE_FLOOR \
  "............\n" \
  "............\n" \
  "............\n" \
  "............\n" \
  "############\n" \
  "############\n"

/* What differs from the article's settings. */
typedef struct
{
  gboolean four_ways;
  int speed; /* 0 stands for 1. */
  gboolean sweep;
} CaromSampleRules;

#define CAROM_ARTICLE_RULES ((CaromSampleRules){ 0 })

CaromMaze *carom_sample_maze (const char *text);
CaromMaze *carom_sample_random_maze (GRand *rand);
CaromTable carom_sample_random_table (GRand *rand);

/* @balls are as on the command line, with spaces between them. */
CaromSimulation *carom_sample_bounce (const char *maze, const char *balls, CaromSampleRules rules);

/* A random maze, balls and settings, with nearly full tables so that balls last. */
CaromSimulation *carom_sample_random_bounce (GRand *rand);

/* The same bounce under a program, given by its source or as a built-in one's name. Takes @bounce.
 */
CaromSimulation *carom_sample_with_program (CaromSimulation *bounce, const char *text);

CaromScene *carom_sample_example (const char *name);
CaromSimulation *carom_sample_six_balls (CaromSampleRules rules);

// Boost.JSON's own sources, so that the program needs only Boost's headers and loads no further library.
#include <boost/json/src.hpp>

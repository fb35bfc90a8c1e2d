#include "workspace/dialect_choices.h"

#include "dialects/dialect.h"

namespace raytoy::workspace {

std::vector<DialectChoice> dialectChoices() {
    using namespace dialects;
    std::vector<DialectChoice> choices;
    for (const Dialect* dialect :
         {&nativeDialect, &shadertoyDialect, &vsCodeDialect, &bookOfShadersDialect, &sandboxDialect,
          &twiglDialect, &bonzomaticDialect, &threeJsDialect, &vedaDialect, &ghosttyDialect})
        choices.push_back({dialect->name, dialect->label});
    return choices;
}

}  // namespace raytoy::workspace

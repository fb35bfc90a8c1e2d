#include "app/options.h"
#include "platform/system.h"

namespace {

int report(const raytoy::Error& error, int status) {
    printDiagnostics(error.diagnostics());
    return status;
}

}  // namespace

int main(int count, char** values) {
    using namespace raytoy;
    try {
        const app::Invocation invocation = app::parseCommandLine(platform::commandLine(count, values));
        return invocation.run ? invocation.run(invocation.options) : 0;
    } catch (const UsageError& error) {
        return report(error, 2);
    } catch (const Error& error) {
        return report(error, 1);
    } catch (const std::bad_alloc&) {
        return report(Error("there is not enough memory"), 1);
    } catch (const std::exception& fault) {
        return report(Error(fault.what()), 1);
    }
}

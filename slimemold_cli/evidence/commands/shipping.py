"""Commits, pushes, pull requests, releases, deploys and pipelines: how they are invoked, and what they print."""

from __future__ import annotations

from slimemold_cli.evidence.commands.action import Action
from slimemold_cli.evidence.ledger import Activity
from slimemold_cli.evidence.runners.runner import FAIL, PASS, PROBLEM, Runner, Sign
from slimemold_cli.evidence.shell import Command

COMMIT = Runner(
    "git commit",
    Activity.COMMIT,
    "git commit,jj commit,jj describe,hg commit,svn commit,gt create,gt modify,cz commit",
    (
        Sign(PASS, "] ", r"\[[^\]]{1,200} [0-9a-f]{7,40}\] "),
        Sign(PASS, " changed", r"\d+ files? changed", telling=False),
        Sign(PROBLEM, "nothing to commit", telling=False),
        Sign(PROBLEM, " added to commit", "no(?:thing| changes) added", telling=False),
        Sign(PASS, "ok ", r"ok (?:✓ )?[0-9a-f]{7,40}$", telling=False),  # as rtk shortens it
        Sign(FAIL, "husky - ", r"husky - (?!pre-push|post).*(?:failed|exited)", telling=False),
        Sign(FAIL, "FAILED: git commit", telling=False),
        Sign(PROBLEM, "...Failed", telling=False),
        Sign(PROBLEM, "Aborting commit", telling=False),
        Sign(PROBLEM, "error: ", "error: (?:gpg failed|pathspec|Committing is not)", telling=False),
        Sign(
            PROBLEM,
            "fatal: ",
            "fatal: (?:unable to auto|Unable to create|empty ident|not a git|failed to write)",
            telling=False,
        ),
    ),
)
PUSH = Runner(
    "git push",
    Activity.PUSH,
    "git push,jj git push,hg push,gt submit",
    (
        Sign(
            PASS, " -> ", r"(?:\+? ?[0-9a-f]{7,40}\.\.\.?[0-9a-f]{7,40}|\* \[new \w+\]) +(\S+) -> (?!origin/|upstream/)"
        ),
        Sign(PASS, "Everything up-to-date"),
        Sign(PASS, "set up to track", telling=False),
        Sign(PROBLEM, "rejected]", r"! \["),
        Sign(PROBLEM, "error: failed to push"),
        Sign(FAIL, "FAILED: git push", telling=False),
        Sign(PROBLEM, "fatal: ", "fatal: (?!pathspec|ambiguous argument|bad revision)", telling=False),
    ),
)
PULL_REQUEST = Runner(
    "pull request",
    Activity.PULL_REQUEST,
    "gh pr create,gh pr merge,glab mr create,glab mr merge,hub pull-request,az repos pr create",
    (
        Sign(PASS, "https://", r"https://\S+/(?:pull|merge_requests)/\d+$", telling=False),
        Sign(PASS, "erged pull request", telling=False),
        Sign(PASS, "Fast-forward", "Fast-forward$", telling=False),  # the pull that follows a merge
        Sign(FAIL, "create failed", telling=False),
        Sign(FAIL, "already exists:", "a pull request", telling=False),
        Sign(FAIL, "is not mergeable", telling=False),
        Sign(PROBLEM, "GraphQL: ", telling=False),
        Sign(PROBLEM, "gh auth login", telling=False),
        Sign(PROBLEM, "aborted: ", telling=False),
    ),
    silent=True,
)
RELEASE = Runner(
    "release",
    Activity.RELEASE,
    "gh release create,glab release create,npm publish,pnpm publish,yarn publish,yarn npm publish,bun publish,"
    "cargo publish,twine upload,uv publish,poetry publish,"
    "hatch publish,flit publish,gem push,mix hex.publish,dotnet nuget push,dart pub publish,mvn deploy,"
    "goreleaser release,semantic-release,changeset publish,vsce publish,docker push,helm push",
    (
        Sign(PASS, "/releases/tag/", "https://", telling=False),
        Sign(PASS, "+ ", r"\+ \S+@\d", telling=False),
        Sign(PASS, "View at:", telling=False),
        Sign(PASS, "Published ", "Published ", telling=False),
        Sign(PASS, "Successfully registered", telling=False),
        Sign(PASS, ": digest: sha256:", telling=False),
        Sign(PROBLEM, "denied: ", telling=False),
        Sign(PROBLEM, "HTTP", r".*HTTP(?:Error:)? [45]\d\d", telling=False),
    ),
)
DEPLOY = Runner(
    "deploy",
    Activity.DEPLOY,
    "vercel --prod,vercel deploy,netlify deploy,fly deploy,flyctl deploy,wrangler deploy,wrangler publish,"
    "wrangler pages deploy,firebase deploy,railway up,"
    "serverless deploy,sls deploy,sst deploy,cdk deploy,sam deploy,eb deploy,kamal deploy,cap deploy,"
    "gcloud run deploy,gcloud app deploy,gcloud functions deploy,"
    "aws cloudformation deploy,aws ecs update-service,aws lambda update-function-code,aws s3 sync,"
    "az webapp deploy,az webapp up,azd up,azd deploy,kubectl apply,"
    "kubectl rollout status,kubectl rollout restart,kubectl set image,helm upgrade,helm install,terraform apply,"
    "tofu apply,pulumi up,ansible-playbook,"
    "supabase functions deploy,convex deploy,modal deploy,docker stack deploy,argocd app sync,mkdocs gh-deploy,"
    "gh-pages,prisma migrate deploy,supabase db push,wrangler versions deploy,darwin-rebuild switch,"
    "nixos-rebuild switch,home-manager switch",
    (
        Sign(PASS, "Apply complete!", telling=False),
        Sign(PASS, "successfully rolled out", telling=False),
        Sign(PASS, "STATUS: deployed", telling=False),
        Sign(PASS, "Production: https://", telling=False),
        Sign(
            PASS,
            "eploy",
            r"\W*(?:Deployed |Deploy(?:ment)? (?:complete|is live|succe)|Visit your newly)",
            telling=False,
        ),
        Sign(FAIL, "eploy", r".*[Dd]eploy(?:ment)? failed", telling=False),
        Sign(FAIL, "Error: ", r"\W*Error: ", telling=False),
        Sign(FAIL, "exceeded its progress deadline", telling=False),
        Sign(PROBLEM, "Error from server", telling=False),
    ),
)
CI = Runner("ci", Activity.CI, "gh pr checks,gh run view,gh run watch,gh run list,glab ci status,glab ci view")

_CI_FIELDS = ("statusCheckRollup", "/check-runs", "/check-suites", "/actions/runs", "/actions/jobs")
_ENDPOINTS = {"pulls": Activity.PULL_REQUEST, "merge": Activity.PULL_REQUEST, "releases": Activity.RELEASE}
_INVOCATIONS: dict[str, list[tuple[list[str], Runner]]] = {}
for _runner in (COMMIT, PUSH, PULL_REQUEST, RELEASE, DEPLOY, CI):
    for _program, *_required in map(str.split, _runner.commands.split(",")):
        _INVOCATIONS.setdefault(_program, []).append((_required, _runner))


def find_shipping(program: str, arguments: list[str]) -> tuple[str, Runner] | None:
    """The command's name, such as `gh pr merge`, and how to read its output."""
    looks = program == "gh" and arguments[:1] in (["pr"], ["api"]) and {"POST", "create"}.isdisjoint(arguments)
    if looks and any(field in word and " " not in word for word in arguments[1:8] for field in _CI_FIELDS):
        return f"gh {arguments[0]}", CI
    for required, runner in _INVOCATIONS.get(program, ()):
        if all(word in arguments[:8] for word in required):
            return " ".join([program, *required]), runner
    return None


def side_effects(command: Command) -> list[Action]:
    """What a command of another kind may also amount to. These can back a report, and never contradict one."""
    program, words = command.program, command.arguments
    activities: tuple[Activity, ...] = ()
    uploads = program in ("rsync", "scp") and any(":" in word for word in words[-1:])
    restarts = command.remote and not {"restart", "reload", "up"}.isdisjoint(words)
    if uploads or restarts or [program, *words[:2]] in (["vercel"], ["gh", "workflow", "run"]):
        activities = (Activity.DEPLOY,)
    elif program == "gh" and words[:1] == ["api"] and not {"-f", "-F", "POST", "PUT"}.isdisjoint(words):
        endpoints = {word.rpartition("/")[2] for word in words}
        activities = tuple(activity for endpoint, activity in _ENDPOINTS.items() if endpoint in endpoints)
    elif program == "npm" and words[:1] == ["version"] and len(words) == 2:
        activities = (Activity.COMMIT, Activity.RELEASE)
    elif program == "git" and words[:2] == ["rebase", "--continue"]:
        activities = (Activity.COMMIT,)
    return [Action(activity, program, incidental=True) for activity in activities]
